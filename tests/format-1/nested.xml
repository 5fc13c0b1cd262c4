<?xml version="1.0" encoding="UTF-8"?>
<!-- Activatables inside one another, with a modal and a domain root beside them.
     Press T for the chat and I for the inventory, and watch the leafmost node move. -->
<layout version="1">
  <settings back-action="Back"/>

  <action name="Back" keys="Escape Gamepad_FaceButton_Right"/>
  <action name="OpenChat" label="Chat" keys="T Gamepad_FaceButton_Top"/>
  <action name="OpenInventory" label="Inventory" keys="I Gamepad_Special_Left"/>
  <action name="JoinParty" label="Join party" keys="J Gamepad_FaceButton_Left"/>
  <action name="Walk" keys="W Gamepad_LeftStick_Up"/>

  <domain name="Notifications"/>

  <game>
    <binding action="Walk"/>
  </game>

  <activatable id="GameLayout" auto-activate="true" input-mode="all" style="background-color: #2b4a43; color: #f4efe2; font-size: 32px">
    <on id="traceKey" event="KeyDown" phase="trickle"/>

    <!-- The HUD offers no config, so GameLayout's applies. Its keys are dead in Menu mode. -->
    <activatable id="HUD" auto-activate="true" style="position: absolute; left: 32px; top: 32px; right: 32px; bottom: 120px">
      <binding action="OpenChat" mode="game" do="activate ChatBox"/>
      <binding action="OpenInventory" mode="game" do="activate InventoryPanel"/>

      <label id="Quest" text="Quest: reach the old mill" style="position: absolute; left: 24px; top: 24px; padding: 16px 28px; border-radius: 10px; background-color: #14241fd0"/>
      <activatable id="MiniMap" auto-activate="true" style="position: absolute; right: 24px; top: 24px; width: 340px; height: 340px; border-radius: 16px; border-width: 5px; border-color: #d9c58b; background-color: #3f6b4f">
        <widget id="River" style="position: absolute; left: 90px; top: 0; bottom: 0; width: 44px; background-color: #5b9bc4"/>
        <widget id="Mill" style="position: absolute; left: 230px; top: 60px; width: 36px; height: 36px; background-color: #ffc857"/>
        <widget id="Hero" style="position: absolute; left: 160px; top: 200px; width: 28px; height: 28px; border-radius: 14px; background-color: #ffffff"/>
      </activatable>
      <activatable id="ChatBox" input-mode="menu" back-handler="true" back-in-bar="true" focus-target="Greet"
                   on-activated="set Replies visibility self-hit-test-invisible" on-deactivated="set Replies visibility collapsed"
                   style="position: absolute; left: 24px; bottom: 24px; width: 560px; padding: 28px; border-radius: 10px; background-color: #14241fd0">
        <label id="FirstLine" text="Mira: Anyone near the mill?"/>
        <label id="SecondLine" text="Tomas: On my way." style="margin-top: 8px"/>
        <widget id="Replies" visibility="collapsed" style="flex-direction: row; margin-top: 24px">
          <button id="Greet" text="Hello" do="deactivate ChatBox" style="width: 240px; height: 72px; margin-right: 24px; border-radius: 8px; background-color: #3f6b4f"/>
          <button id="Agree" text="Coming" do="deactivate ChatBox" style="width: 240px; height: 72px; border-radius: 8px; background-color: #3f6b4f"/>
        </widget>
      </activatable>
    </activatable>

    <activatable id="InventoryPanel" visibility="collapsed" activated-visibility="visible" deactivated-visibility="collapsed"
                 input-mode="menu" back-handler="true" back-in-bar="true" focus-target="Sword" restore-focus="true" on-activated="deactivate ChatBox"
                 style="position: absolute; left: 660px; top: 220px; width: 760px; padding: 40px; border-radius: 16px; border-width: 4px; border-color: #d9c58b; background-color: #2a2018">
      <on id="showDetails" event="FocusIn"/>

      <label id="InventoryTitle" text="Inventory" style="margin: 0 12px 20px; font-size: 56px; -unity-font-style: bold"/>
      <widget id="Items" visibility="self-hit-test-invisible" style="flex-direction: row; flex-wrap: wrap">
        <button id="Sword" text="Iron sword" do="activate DropDialog" style="width: 310px; height: 180px; margin: 12px; border-radius: 10px; background-color: #54402e"/>
        <button id="Lantern" text="Lantern" do="activate DropDialog" style="width: 310px; height: 180px; margin: 12px; border-radius: 10px; background-color: #54402e"/>
        <button id="Potion" text="Potion" do="activate DropDialog" style="width: 310px; height: 180px; margin: 12px; border-radius: 10px; background-color: #54402e"/>
        <button id="Rope" text="Rope" do="activate DropDialog" style="width: 310px; height: 180px; margin: 12px; border-radius: 10px; background-color: #54402e"/>
      </widget>
    </activatable>

    <!-- A modal is a root of its own, though it is written inside GameLayout. -->
    <activatable id="DropDialog" modal="true" visibility="collapsed" activated-visibility="visible" deactivated-visibility="collapsed"
                 input-mode="menu" back-handler="true" back-in-bar="true" focus-target="Keep"
                 on-activated="set Items enabled false" on-deactivated="set Items enabled true"
                 style="position: absolute; left: 0; top: 0; right: 0; bottom: 0; justify-content: center; align-items: center; background-color: #00000099">
      <widget id="DropPanel" style="padding: 48px; border-radius: 16px; border-width: 4px; border-color: #d9c58b; background-color: #3a2c20">
        <label id="DropQuestion" text="Drop this item?" style="font-size: 52px; -unity-font-style: bold"/>
        <widget id="DropAnswers" visibility="self-hit-test-invisible" style="flex-direction: row; margin-top: 40px">
          <button id="Keep" text="Keep" do="deactivate DropDialog" style="width: 280px; height: 84px; margin-right: 24px; border-radius: 10px; background-color: #54402e"/>
          <button id="Drop" text="Drop" do="deactivate DropDialog" style="width: 280px; height: 84px; border-radius: 10px; background-color: #a8402f"/>
        </widget>
      </widget>
    </activatable>
  </activatable>

  <!-- A domain root receives whenever it is active, after the active root. -->
  <activatable id="PartyInvite" domain="Notifications" auto-activate="true" deactivated-visibility="collapsed"
               style="position: absolute; left: 680px; top: 56px; width: 720px; padding: 20px; border-radius: 10px; background-color: #f4efe2; color: #2a2018; font-size: 32px">
    <binding action="JoinParty" do="deactivate PartyInvite"/>
    <label id="InviteText" text="Mira invites you to her party" style="-unity-text-align: middle-center"/>
  </activatable>

  <action-bar id="Bar" style="position: absolute; left: 0; right: 0; bottom: 36px; height: 64px; flex-direction: row; justify-content: center; font-size: 28px; color: #f4efe2"/>
</layout>
