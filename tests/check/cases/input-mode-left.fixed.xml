<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1" start="input-mode game">
  <settings engine="unreal" devices="mouse-keyboard"/>
  <action name="Open" keys="I"/>
  <game><binding action="Open" do="set Bag visibility visible; input-mode game-and-ui"/></game>
  <widget id="Bag" visibility="collapsed">
    <button id="Close" text="Close" do="set Bag visibility collapsed; input-mode game"/>
  </widget>
</layout>
