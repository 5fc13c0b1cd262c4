<?xml version="1.0" encoding="UTF-8"?>
<!-- A shooter's screens, on the four layers that Unreal's Lyra sample uses.
     Hold W and press Escape: the menu takes the input, and the game sees W released. -->
<layout version="1" start="push GameLayer HUD">
  <settings back-action="Back"/>

  <action name="Back" keys="Escape Gamepad_FaceButton_Right"/>
  <action name="OpenMenu" label="Menu" keys="Escape Gamepad_Special_Right"/>
  <action name="ToggleLoadout" label="Loadout" keys="I Gamepad_Special_Left"/>
  <action name="PreviousTab" label="Previous tab" keys="Q Gamepad_LeftShoulder"/>
  <action name="NextTab" label="Next tab" keys="E Gamepad_RightShoulder"/>
  <action name="Defaults" keys="R Gamepad_FaceButton_Top" hold="0.8" rollback="0.4" bar-priority="1"/>

  <action name="MoveForward" keys="W Gamepad_LeftStick_Up"/>
  <action name="MoveLeft" keys="A Gamepad_LeftStick_Left"/>
  <action name="MoveBackward" keys="S Gamepad_LeftStick_Down"/>
  <action name="MoveRight" keys="D Gamepad_LeftStick_Right"/>
  <action name="Jump" keys="SpaceBar Gamepad_FaceButton_Bottom"/>
  <action name="Fire" keys="LeftMouseButton Gamepad_RightTrigger"/>

  <!-- The game gets only the keys that the UI leaves. -->
  <game>
    <binding action="MoveForward"/>
    <binding action="MoveLeft"/>
    <binding action="MoveBackward"/>
    <binding action="MoveRight"/>
    <binding action="Jump"/>
    <binding action="Fire"/>
  </game>

  <!-- The root hears every key first, on its way down to the focused element. -->
  <on id="resetIdleTimer" event="KeyDown" phase="trickle"/>

  <!-- Scenery, in place of the 3D view. -->
  <widget id="World" visibility="hit-test-invisible" style="background-color: #3d5a80">
    <widget id="Haze" style="position: absolute; left: 0; right: 0; top: 330px; height: 170px; background-color: #5f7599"/>
    <widget id="Dusk" style="position: absolute; left: 0; right: 0; top: 500px; height: 200px; background-color: #b98b82"/>
    <widget id="Sun" style="position: absolute; left: 1090px; top: 400px; width: 190px; height: 190px; border-radius: 95px; background-color: #ffd9a0"/>
    <widget id="Silo" style="position: absolute; left: 470px; top: 390px; width: 170px; height: 310px; background-color: #364663"/>
    <widget id="Depot" style="position: absolute; left: 700px; top: 590px; width: 520px; height: 110px; background-color: #364663"/>
    <widget id="Hangar" style="position: absolute; left: 0; top: 470px; width: 540px; height: 230px; background-color: #28354d"/>
    <widget id="Tower" style="position: absolute; left: 1340px; top: 300px; width: 130px; height: 400px; background-color: #28354d"/>
    <widget id="Wall" style="position: absolute; left: 1470px; top: 540px; width: 450px; height: 160px; background-color: #28354d"/>
    <widget id="Ground" style="position: absolute; left: 0; right: 0; top: 700px; bottom: 0; background-color: #1c2536"/>
    <widget id="Crate" style="position: absolute; left: 560px; top: 660px; width: 210px; height: 150px; background-color: #6b4f3a; border-width: 10px; border-color: #4d3829"/>
  </widget>

  <!-- Back to front. A stack draws only its top entry, so a see-through screen needs a layer of its own. -->
  <stack id="GameLayer" transition="0"/>
  <stack id="GameMenuLayer" transition="0"/>
  <stack id="MenuLayer" transition="0"/>
  <stack id="ModalLayer" transition="0"/>

  <action-bar id="Bar" style="position: absolute; left: 0; right: 0; bottom: 104px; height: 64px; flex-direction: row; justify-content: center; font-size: 28px; color: #ffffff"/>

  <screens>
    <!-- Mode All, not Game: in Game mode the HUD's bindings would never hear Escape. -->
    <activatable id="HUD" input-mode="all" mouse-capture="permanent" style="color: #ffffff; font-size: 30px">
      <binding action="ToggleLoadout" do="push GameMenuLayer Loadout"/>
      <binding action="OpenMenu" do="push MenuLayer EscapeMenu"/>

      <widget id="Score" style="position: absolute; left: 740px; top: 40px; width: 440px; height: 76px; flex-direction: row; font-size: 44px; -unity-font-style: bold; -unity-text-align: middle-center">
        <label id="BlueScore" text="18" style="width: 120px; background-color: #2f7fe0"/>
        <label id="Clock" text="4:32" style="flex-grow: 1; background-color: #0d1320d0"/>
        <label id="RedScore" text="15" style="width: 120px; background-color: #d94452"/>
      </widget>
      <activatable id="KillFeed" auto-activate="true" activation-focus="false" style="position: absolute; left: 48px; top: 40px; width: 440px">
        <label id="LastKill" text="You eliminated Viper" style="padding: 8px 20px; margin-bottom: 8px; background-color: #0d1320b0; color: #8fd0ff"/>
        <label id="EarlierKill" text="Rook eliminated Juno" style="padding: 8px 20px; background-color: #0d1320b0; color: #ffa3ab"/>
      </activatable>
      <activatable id="MiniMap" auto-activate="true" style="position: absolute; right: 48px; top: 40px; width: 300px; height: 300px; border-radius: 150px; border-width: 5px; border-color: #c9d6ea; background-color: #0d1320d0">
        <label id="North" text="N" style="margin-top: 10px; -unity-text-align: upper-center"/>
        <widget id="Player" style="position: absolute; left: 132px; top: 132px; width: 26px; height: 26px; border-radius: 13px; background-color: #ffffff"/>
        <widget id="Ally" style="position: absolute; left: 70px; top: 180px; width: 22px; height: 22px; border-radius: 11px; background-color: #4da3ff"/>
        <widget id="Enemy" style="position: absolute; left: 196px; top: 78px; width: 22px; height: 22px; border-radius: 11px; background-color: #ff5a68"/>
      </activatable>
      <widget id="Crosshair" style="position: absolute; left: 928px; top: 508px; width: 64px; height: 64px; border-radius: 32px; border-width: 4px; border-color: #ffffff; justify-content: center; align-items: center">
        <widget id="Dot" style="width: 10px; height: 10px; border-radius: 5px; background-color: #ffffff"/>
      </widget>
      <widget id="Vitals" style="position: absolute; left: 48px; bottom: 48px; width: 440px; padding: 20px 24px; border-radius: 10px; background-color: #0d1320d0">
        <label id="HealthText" text="HEALTH 76" style="font-size: 36px; -unity-font-style: bold"/>
        <widget id="HealthBar" style="height: 28px; margin-top: 10px; background-color: #33405a">
          <widget id="Health" style="width: 76%; height: 100%; background-color: #5fd38d"/>
        </widget>
        <widget id="ShieldBar" style="height: 12px; margin-top: 8px; background-color: #33405a">
          <widget id="Shield" style="width: 40%; height: 100%; background-color: #4da3ff"/>
        </widget>
      </widget>
      <widget id="Weapon" style="position: absolute; right: 48px; bottom: 48px; width: 360px; padding: 16px 24px; border-radius: 10px; background-color: #0d1320d0; -unity-text-align: middle-right">
        <label id="WeaponName" text="PULSE RIFLE" style="color: #ffc857"/>
        <label id="Ammo" text="24 / 120" style="font-size: 60px; -unity-font-style: bold"/>
      </widget>
    </activatable>

    <activatable id="Loadout" input-mode="menu" back-handler="true" back-in-bar="true" focus-target="Rifle"
                 style="justify-content: center; align-items: center; color: #ffffff; font-size: 36px">
      <!-- The key that opened it closes it. -->
      <binding action="ToggleLoadout" in-bar="false" do="deactivate Loadout"/>

      <widget id="LoadoutPanel" style="padding: 40px; border-radius: 16px; border-width: 3px; border-color: #41527a; background-color: #111a2bf2">
        <label id="LoadoutTitle" text="LOADOUT" style="margin: 0 12px 24px; font-size: 56px; -unity-font-style: bold"/>
        <widget id="Weapons" visibility="self-hit-test-invisible" style="flex-direction: row">
          <button id="Rifle" text="Pulse rifle" do="deactivate Loadout" style="width: 320px; height: 240px; margin: 12px; border-radius: 10px; background-color: #27344f"/>
          <button id="Shotgun" text="Shotgun" do="deactivate Loadout" style="width: 320px; height: 240px; margin: 12px; border-radius: 10px; background-color: #27344f"/>
          <button id="Railgun" text="Railgun" do="deactivate Loadout" style="width: 320px; height: 240px; margin: 12px; border-radius: 10px; background-color: #27344f"/>
        </widget>
      </widget>
    </activatable>

    <activatable id="EscapeMenu" input-mode="menu" back-handler="true" back-in-bar="true" focus-target="Resume" restore-focus="true"
                 style="justify-content: center; align-items: center; background-color: #060a1290; color: #ffffff; font-size: 40px">
      <!-- A button stops PointerDown before it can bubble, so this listens on the way down. -->
      <on id="pressSound" event="PointerDown" phase="trickle"/>
      <on id="focusSound" event="FocusIn"/>

      <widget id="MenuPanel" style="width: 680px; padding: 48px 56px; border-radius: 16px; border-width: 3px; border-color: #41527a; background-color: #111a2b">
        <label id="MenuTitle" text="PAUSED" style="margin-bottom: 16px; font-size: 72px; -unity-font-style: bold; -unity-text-align: middle-center"/>
        <button id="Resume" text="Resume" do="deactivate EscapeMenu" style="height: 96px; margin-top: 20px; border-radius: 10px; background-color: #2f6fd0"/>
        <button id="Options" text="Settings" do="push MenuLayer Settings" style="height: 96px; margin-top: 20px; border-radius: 10px; background-color: #27344f"/>
        <button id="Quit" text="Leave match" do="push ModalLayer ConfirmLeave" style="height: 96px; margin-top: 20px; border-radius: 10px; background-color: #27344f"/>
      </widget>
    </activatable>

    <!-- The tabs offer no config and are not back handlers: both come from Settings, their parent. -->
    <activatable id="Settings" input-mode="menu" back-handler="true" back-in-bar="true"
                 style="justify-content: center; align-items: center; background-color: #060a12b0; color: #ffffff; font-size: 36px">
      <on id="trackFocus" event="FocusIn" phase="trickle"/>
      <on id="saveSetting" event="Change"/>

      <widget id="SettingsPanel" style="width: 1240px; height: 720px; padding: 48px 56px; border-radius: 16px; border-width: 3px; border-color: #41527a; background-color: #111a2b">
        <label id="SettingsTitle" text="SETTINGS" style="font-size: 60px; -unity-font-style: bold"/>
        <widget id="Tabs" visibility="self-hit-test-invisible" style="flex-direction: row; margin-top: 24px">
          <button id="AudioButton" text="Audio" do="deactivate VideoTab; deactivate ControlsTab; activate AudioTab" style="width: 260px; height: 80px; margin-right: 12px; background-color: #27344f"/>
          <button id="VideoButton" text="Video" do="deactivate AudioTab; deactivate ControlsTab; activate VideoTab" style="width: 260px; height: 80px; margin-right: 12px; background-color: #27344f"/>
          <button id="ControlsButton" text="Controls" do="deactivate AudioTab; deactivate VideoTab; activate ControlsTab" style="width: 260px; height: 80px; background-color: #27344f"/>
        </widget>

        <activatable id="AudioTab" auto-activate="true" focus-target="Subtitles" activated-visibility="self-hit-test-invisible" deactivated-visibility="collapsed"
                     style="flex-grow: 1; padding: 48px 32px; background-color: #18233a">
          <binding action="PreviousTab" do="deactivate AudioTab; activate ControlsTab"/>
          <binding action="NextTab" do="deactivate AudioTab; activate VideoTab"/>
          <binding action="Defaults" do="set Subtitles value true; set MuteInBackground value false"/>
          <on id="previewSound" event="Change"/>
          <widget id="AudioMark" style="position: absolute; left: 0; top: -88px; width: 260px; height: 8px; background-color: #ffc857"/>
          <toggle id="Subtitles" text="Subtitles" value="true" style="height: 92px; margin-bottom: 20px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
          <toggle id="MuteInBackground" text="Mute in background" style="height: 92px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
        </activatable>
        <activatable id="VideoTab" visibility="collapsed" focus-target="Fullscreen" activated-visibility="self-hit-test-invisible" deactivated-visibility="collapsed"
                     style="flex-grow: 1; padding: 48px 32px; background-color: #18233a">
          <binding action="PreviousTab" do="deactivate VideoTab; activate AudioTab"/>
          <binding action="NextTab" do="deactivate VideoTab; activate ControlsTab"/>
          <widget id="VideoMark" style="position: absolute; left: 272px; top: -88px; width: 260px; height: 8px; background-color: #ffc857"/>
          <toggle id="Fullscreen" text="Fullscreen" value="true" style="height: 92px; margin-bottom: 20px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
          <toggle id="VSync" text="Vertical sync" value="true" style="height: 92px; margin-bottom: 20px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
          <toggle id="MotionBlur" text="Motion blur" style="height: 92px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
        </activatable>
        <activatable id="ControlsTab" visibility="collapsed" focus-target="InvertLook" activated-visibility="self-hit-test-invisible" deactivated-visibility="collapsed"
                     style="flex-grow: 1; padding: 48px 32px; background-color: #18233a">
          <binding action="PreviousTab" do="deactivate ControlsTab; activate VideoTab"/>
          <binding action="NextTab" do="deactivate ControlsTab; activate AudioTab"/>
          <widget id="ControlsMark" style="position: absolute; left: 544px; top: -88px; width: 260px; height: 8px; background-color: #ffc857"/>
          <toggle id="InvertLook" text="Invert look" style="height: 92px; margin-bottom: 20px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
          <toggle id="AimAssist" text="Aim assist" value="true" style="height: 92px; padding: 0 28px; border-radius: 10px; background-color: #27344f"/>
        </activatable>
      </widget>
    </activatable>

    <!-- Navigation ignores the router, so the dialog disables the menu behind it to keep the focus. -->
    <activatable id="ConfirmLeave" input-mode="menu" focus-target="Stay"
                 on-activated="set MenuLayer enabled false" on-deactivated="set MenuLayer enabled true"
                 style="justify-content: center; align-items: center; background-color: #060a1290; color: #ffffff; font-size: 36px">
      <widget id="Dialog" style="width: 900px; padding: 48px 56px; border-radius: 16px; border-width: 3px; border-color: #d94452; background-color: #18233a">
        <label id="Question" text="Leave the match?" style="font-size: 56px; -unity-font-style: bold"/>
        <label id="Consequence" text="You will lose this round's score." style="margin-top: 16px; color: #b8c4da"/>
        <widget id="Answers" visibility="self-hit-test-invisible" style="flex-direction: row; justify-content: flex-end; margin-top: 48px">
          <button id="Stay" text="Stay" action="Back" do="deactivate ConfirmLeave" style="width: 260px; height: 88px; border-radius: 10px; background-color: #34446a"/>
          <button id="Leave" text="Leave" do="deactivate ConfirmLeave; clear MenuLayer; clear GameLayer; push MenuLayer FrontEnd" style="width: 260px; height: 88px; margin-left: 24px; border-radius: 10px; background-color: #c23644"/>
        </widget>
      </widget>
    </activatable>

    <activatable id="FrontEnd" input-mode="menu" focus-target="Play"
                 style="justify-content: center; padding-left: 180px; background-color: #060a1290; color: #ffffff; font-size: 44px">
      <label id="GameTitle" text="DUSK PATROL" style="margin-bottom: 48px; font-size: 128px; -unity-font-style: bold; color: #ffc857"/>
      <button id="Play" text="Find a match" do="clear MenuLayer; push GameLayer HUD" style="width: 560px; height: 104px; border-radius: 10px; background-color: #2f6fd0"/>
    </activatable>
  </screens>
</layout>
