<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings back-action="Back"/>
  <action name="Back" keys="Escape Pad_B"/>
  <action name="Open" keys="M"/>
  <game><binding action="Open" do="activate Map"/></game>
  <activatable id="HUD" auto-activate="true" input-mode="all" mouse-capture="permanent" layer="1"/>
  <activatable id="Map" input-mode="all" ignore-move="true" back-handler="true"/>
</layout>
