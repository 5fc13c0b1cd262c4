<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings engine="unity"/>
  <button id="Sell" text="Sell" do="set Hint visibility collapsed; remove Sell">
    <on id="enter" event="FocusIn" do="set Hint visibility visible"/>
    <on id="leave" event="FocusOut" do="set Hint visibility collapsed"/>
  </button>
  <label id="Hint" text="Sells the item" visibility="collapsed"/>
</layout>
