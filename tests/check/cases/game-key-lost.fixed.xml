<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings devices="mouse-keyboard"/>
  <action name="Wheel" keys="Tab"/>
  <game><binding action="Wheel"/></game>
  <activatable id="HUD" auto-activate="true" input-mode="all" mouse-capture="none">
    <button id="Respawn" text="Respawn" focusable="false"/>
  </activatable>
</layout>
