<?xml version="1.0" encoding="UTF-8"?>
<!-- An Unreal in-game menu for a gamepad: three tabs over a switcher, and a tile view with a detail pane.
     The pawn's mapping context is removed while the menu is open. -->
<layout version="1" width="1280" height="720" start="activate Hud" style="font-size: 26px; color: #ffffff">
  <settings engine="unreal" back-action="Back" input-method="gamepad"/>
  <action name="Back" keys="Escape Gamepad_FaceButton_Right"/>
  <action name="PrevTab" keys="Q Gamepad_LeftShoulder"/>
  <action name="NextTab" keys="E Gamepad_RightShoulder"/>
  <action name="OpenBag"/>
  <action name="OpenOptions"/>
  <action name="Move"/>
  <action name="Attack"/>

  <context id="Menus" added="true">
    <mapping action="OpenBag" keys="I Gamepad_Special_Left"/>
    <mapping action="OpenOptions" keys="O Gamepad_Special_Right"/>
  </context>
  <context id="Pawn" added="true">
    <mapping action="Move" keys="W Gamepad_LeftStick_Up"/>
    <mapping action="Attack" keys="LeftMouseButton Gamepad_RightTrigger"/>
  </context>
  <var name="in-detail" values="false true"/>

  <game>
    <binding action="OpenBag" do="if active Menu = true: deactivate Menu; else: push MenuStack Menu; select Tabs Bag"/>
    <binding action="OpenOptions" do="if active Menu = true: deactivate Menu; else: push MenuStack Menu; select Tabs Options"/>
    <binding action="Move"/>
    <binding action="Attack"/>
  </game>

  <sheet>
    .face { border-radius: 10px; background-color: #394563; color: #ffffff; -unity-text-align: middle-center }
    .face:focus { background-color: #2f6fd0 }
    .face:disabled { background-color: #262d42; color: #7f879c }
    .tab { width: 200px; height: 56px; margin: 0 8px }
    .tab:checked { background-color: #e8b04a; color: #1b2338 }
    .page { padding: 24px }
    .verb { height: 60px; margin-top: 16px }
  </sheet>

  <widget id="World" visibility="hit-test-invisible" style="justify-content: flex-end; background-color: #4a6c96">
    <widget id="Ground" style="height: 220px; background-color: #2c4a3e"/>
  </widget>
  <activatable id="Hud" input-mode="game" mouse-capture="permanent" style="padding: 24px">
    <label id="Hint" text="I or Select: bag" visibility="hit-test-invisible"/>
  </activatable>
  <stack id="MenuStack"/>

  <screens>
    <!-- The mode is All, so that the keys that open the menu reach the game and can close it. -->
    <activatable id="Menu" input-mode="all" back-handler="true" back-in-bar="true"
                 on-activated="remove-context Pawn" on-deactivated="add-context Pawn"
                 on-back="if in-detail = true: focus Grid; else: deactivate Menu"
                 style="justify-content: center; align-items: center; background-color: #10141fc0">
      <tabs id="Tabs" switcher="Pages" next="NextTab" previous="PrevTab" style="margin-bottom: 24px">
        <button id="StatsTab" text="Stats" class="face tab" focusable="false"/>
        <button id="BagTab" text="Bag" class="face tab" focusable="false"/>
        <button id="OptionsTab" text="Options" class="face tab" focusable="false"/>
      </tabs>
      <switcher id="Pages" style="width: 960px; height: 400px; border-radius: 16px; background-color: #1b2338">
        <activatable id="Stats" class="page">
          <label text="Health 100"/>
          <label text="Stamina 80"/>
        </activatable>
        <activatable id="Bag" class="page" focus-target="Grid" style="flex-direction: row">
          <list id="Grid" items="6" columns="3" navigation="stop" style="width: 570px">
            <button id="Cell" text="Item" class="face" do="set Equip enabled true; focus Equip"
                    style="height: 152px; margin: 12px"/>
          </list>
          <widget id="Detail" navigation="stop" style="flex-grow: 1; padding: 12px 12px 12px 36px">
            <on id="entered" event="FocusIn" do="let in-detail true"/>
            <on id="left" event="FocusOut" do="let in-detail false"/>
            <!-- Accept on the disabled Equip presses this pane, which would give focus to the viewport (W4). -->
            <on id="missed" event="PointerDown" do="focus Grid"/>
            <label text="Iron sword"/>
            <button id="Equip" text="Equip" class="face verb" do="set Equip enabled false"/>
            <button id="Drop" text="Drop" class="face verb" hold="0.75" do="focus Grid"/>
          </widget>
        </activatable>
        <activatable id="Options" class="page" focus-target="Volume">
          <slider id="Volume" label="Volume" analog="true" value="0.5" step="0.1" style="height: 56px"/>
          <dropdown id="Quality" label="Quality" choices="Low,Medium,High" value="2" style="height: 56px; margin: 16px 0"/>
        </activatable>
      </switcher>
      <action-bar id="Bar" style="margin-top: 24px"/>
    </activatable>
  </screens>
</layout>
