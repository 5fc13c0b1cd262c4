<!-- The dialog is made visible, and nothing activates it. -->
<layout version="1">
  <activatable id="Menu" auto-activate="true" input-mode="menu" focus-target="Quit">
    <button id="Quit" text="Quit" do="set Ask visibility visible"/>
    <activatable id="Ask" visibility="collapsed" focus-target="Stay">
      <button id="Stay" text="Stay" do="deactivate Ask; set Ask visibility collapsed"/>
    </activatable>
  </activatable>
</layout>
