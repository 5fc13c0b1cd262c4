<!-- The bag frees the mouse, and its button closes it without taking the mouse back. -->
<layout version="1" start="input-mode game">
  <settings engine="unreal" devices="mouse-keyboard"/>
  <action name="Open" keys="I"/>
  <game><binding action="Open" do="set Bag visibility visible; input-mode game-and-ui"/></game>
  <widget id="Bag" visibility="collapsed">
    <button id="Close" text="Close" do="set Bag visibility collapsed"/>
  </widget>
</layout>
