<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1" start="push Menus Map">
  <action name="Open" keys="I"/>
  <action name="Back" keys="Escape"/>
  <settings back-action="Back" devices="mouse-keyboard"/>
  <game><binding action="Open" do="push Menus Bag"/></game>
  <stack id="Menus" transition="0"/>
  <screens>
    <activatable id="Map" input-mode="all"/>
    <activatable id="Bag" input-mode="menu" back-handler="true"><binding action="Open" do="deactivate Bag"/></activatable>
  </screens>
</layout>
