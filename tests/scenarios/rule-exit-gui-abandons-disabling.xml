<layout version="1">
  <widget id="Field" focusable="true">
    <on id="bail" event="FocusOut" do="exit-gui"/>
    <on id="key" event="KeyDown"/>
  </widget>
</layout>
