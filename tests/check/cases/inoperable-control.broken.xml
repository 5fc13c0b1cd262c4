<!-- The caption fills the screen, and takes the clicks meant for Build. -->
<layout version="1">
  <settings engine="unity"/>
  <button id="Build" text="Build"/>
  <label id="Caption" text="Wave 3"
         style="position: absolute; left: 0; top: 0; right: 0; bottom: 0"/>
</layout>
