<!-- Nothing applies another config once the map has closed. -->
<layout version="1">
  <settings back-action="Back"/>
  <action name="Back" keys="Escape Pad_B"/>
  <action name="Open" keys="M"/>
  <game><binding action="Open" do="activate Map"/></game>
  <activatable id="Map" input-mode="all" ignore-move="true" back-handler="true"/>
</layout>
