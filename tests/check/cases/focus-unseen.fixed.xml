<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings engine="unity"/>
  <widget id="Menu">
    <button id="Play" text="Play"/>
    <widget id="Extras" style="opacity: 0; display: none">
      <button id="Credits" text="Credits"/>
    </widget>
  </widget>
</layout>
