<!-- Navigation goes to a button in a panel that has faded out. -->
<layout version="1">
  <settings engine="unity"/>
  <widget id="Menu">
    <button id="Play" text="Play"/>
    <widget id="Extras" style="opacity: 0">
      <button id="Credits" text="Credits"/>
    </widget>
  </widget>
</layout>
