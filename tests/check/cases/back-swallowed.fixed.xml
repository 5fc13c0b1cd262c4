<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1" start="push Menus Options">
  <settings back-action="Back"/>
  <action name="Back" keys="Escape Pad_B"/>
  <activatable id="HUD" auto-activate="true" input-mode="all" mouse-capture="permanent" layer="1"/>
  <stack id="Menus" transition="0"/>
  <screens>
    <activatable id="Options" input-mode="menu" back-handler="true" focus-target="Sound">
      <activatable id="Audio" auto-activate="true" back-handler="false" focus-target="Sound">
        <toggle id="Sound" text="Sound"/>
      </activatable>
    </activatable>
  </screens>
</layout>
