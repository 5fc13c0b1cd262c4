<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <action name="Confirm" keys="Pad_X"/>
  <activatable id="Ask" auto-activate="true" input-mode="menu" focus-target="No">
    <button id="Yes" text="Delete the save" action="Confirm"/>
    <button id="No" text="Keep it"/>
  </activatable>
</layout>
