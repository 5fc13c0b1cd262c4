<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings engine="unity" devices="mouse-keyboard"/>
  <button id="Close" text="Close" focusable="false"/>
</layout>
