<!-- Enter presses the focused button and also opens the chat. -->
<layout version="1">
  <settings engine="unity"/>
  <action name="Chat" keys="Enter"/>
  <game><binding action="Chat"/></game>
  <button id="Ready" text="Ready"/>
</layout>
