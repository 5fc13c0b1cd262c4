<!-- With focus on No, accept fires Yes through its action. -->
<layout version="1">
  <action name="Confirm" keys="Pad_A"/>
  <activatable id="Ask" auto-activate="true" input-mode="menu" focus-target="No">
    <button id="Yes" text="Delete the save" action="Confirm"/>
    <button id="No" text="Keep it"/>
  </activatable>
</layout>
