<!-- After a click on Respawn, Tab moves focus and never reaches the game. -->
<layout version="1">
  <settings devices="mouse-keyboard"/>
  <action name="Wheel" keys="Tab"/>
  <game><binding action="Wheel"/></game>
  <activatable id="HUD" auto-activate="true" input-mode="all" mouse-capture="none">
    <button id="Respawn" text="Respawn"/>
  </activatable>
</layout>
