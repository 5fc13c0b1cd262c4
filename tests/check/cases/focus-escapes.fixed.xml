<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1" start="push Menus Pause">
  <settings back-action="Back"/>
  <action name="Back" keys="Escape Pad_B"/>
  <stack id="Menus" transition="0"/>
  <stack id="Modals" transition="0"/>
  <screens>
    <activatable id="Pause" input-mode="menu" focus-target="Quit">
      <button id="Quit" text="Quit" do="push Modals Ask"/>
    </activatable>
    <activatable id="Ask" input-mode="menu" modal="true" back-handler="true" focus-target="Stay" visibility="visible"
                 on-activated="set Pause enabled false" on-deactivated="set Pause enabled true"
                 style="justify-content: center; background-color: #000a">
      <button id="Stay" text="Stay" do="deactivate Ask"/>
    </activatable>
  </screens>
</layout>
