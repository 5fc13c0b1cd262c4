<!-- A gamepad cannot reach Close, and nothing says whether the game supports one. -->
<layout version="1">
  <settings engine="unity"/>
  <button id="Close" text="Close" focusable="false"/>
</layout>
