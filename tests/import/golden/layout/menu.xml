<?xml version="1.0" encoding="UTF-8"?>
<layout version="1">
  <action name="Back" keys="Escape"/>
  <settings back-action="Back"/>
  <activatable id="菜单" auto-activate="true" back-handler="true" input-mode="Menu" focus-target="Play">
    <button id="Play" text="开始 &amp; play" style="width: 200px; height: 48px"/>
  </activatable>
</layout>
