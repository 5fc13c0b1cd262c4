<!-- The broken layout, with the edit that its finding suggests. -->
<layout version="1">
  <settings engine="unity"/>
  <action name="Chat" keys="T"/>
  <game><binding action="Chat"/></game>
  <button id="Ready" text="Ready"/>
</layout>
