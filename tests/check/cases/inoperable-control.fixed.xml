<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings engine="unity"/>
  <button id="Build" text="Build"/>
  <label id="Caption" text="Wave 3" visibility="self-hit-test-invisible"
         style="position: absolute; left: 0; top: 0; right: 0; bottom: 0"/>
</layout>
