<!-- The game's context comes first and maps the menu's gamepad key. -->
<layout version="1">
  <action name="Crouch" keys="Pad_X"/>
  <action name="Sort" keys="S Pad_X"/>
  <context id="OnFoot" priority="1" added="true"><mapping action="Crouch"/></context>
  <context id="InMenus" added="true"><mapping action="Sort"/></context>
  <activatable id="Bag" auto-activate="true" input-mode="menu">
    <binding action="Sort"/>
  </activatable>
</layout>
