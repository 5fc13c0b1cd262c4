<?xml version="1.0" encoding="UTF-8"?>
<!-- A survival game that goes round the router. Its menus are never activated: the game adds them to the viewport and
     calls SetInputMode, and each menu reads keys in its own handlers. The inventory leaves the game running, and swaps
     the player's keys with a mapping context. One dialog serves two questions. -->
<layout version="1" start="add-to-viewport Hud; input-mode game"
        style="color: #ffffff; font-size: 30px; background-color: #2c4a3e">
  <settings engine="unreal"/>
  <sheet>
    button { height: 72px; margin-top: 16px; border-radius: 10px; background-color: #2f6fd0; color: #ffffff; }
    .shade { justify-content: center; align-items: center; background-color: #10141f99; }
    .card { width: 520px; padding: 32px; border-radius: 18px; background-color: #1b2338; }
    .title { font-size: 44px; -unity-font-style: bold; }
  </sheet>

  <var name="bag" values="closed open"/>
  <var name="page" values="main options"/>
  <var name="dirty" values="false true"/>

  <action name="IA_Pause" keys="Escape Gamepad_Special_Right"/>
  <action name="IA_Inventory" keys="I Gamepad_FaceButton_Top"/>
  <action name="IA_Move" keys="W"/>
  <action name="IA_Use" keys="F Gamepad_FaceButton_Left"/>
  <action name="IA_Drop" keys="F Gamepad_FaceButton_Left"/>

  <context id="OnFoot" added="true">
    <binding action="IA_Move"/>
    <binding action="IA_Use"/>
    <binding action="IA_Inventory"
             do="if bag = closed: let bag open; add-to-viewport Inventory 10; add-context InBag; input-mode game-and-ui Apple;
                 else: let bag closed; remove Inventory; remove-context InBag; input-mode game"/>
    <binding action="IA_Pause"
             do="if bag = closed: add-to-viewport GameMenu 100; input-mode ui Resume;
                 else: let bag closed; remove Inventory; remove-context InBag; input-mode game"/>
  </context>
  <context id="InBag" priority="1">
    <binding action="IA_Drop"/>
  </context>

  <screens>
    <widget id="Hud" visibility="hit-test-invisible" style="justify-content: flex-end; padding: 48px">
      <label text="Health 80     Food 35"/>
    </widget>

    <widget id="Inventory" visibility="self-hit-test-invisible" style="justify-content: center; padding: 96px">
      <widget class="card">
        <label class="title" text="Inventory"/>
        <button id="Apple" text="Apple"/>
        <button id="Rope" text="Rope"/>
      </widget>
    </widget>

    <activatable id="GameMenu" class="shade" visibility="visible" focusable="true">
      <on id="menuEscape" event="KeyDown" key="Escape"
          do="stop; if page = main: remove GameMenu; input-mode game;
              else if dirty = false: let page main; set OptionsPage visibility collapsed; set MainPage visibility visible; focus ToOptions;
              else: focus Apply"/>
      <widget id="MainPage" class="card">
        <label class="title" text="Paused"/>
        <button id="Resume" text="Resume" do="remove GameMenu; input-mode game"/>
        <button id="ToOptions" text="Options"
                do="let page options; set MainPage visibility collapsed; set OptionsPage visibility visible; focus Brighter"/>
        <button id="ExitGame" text="Exit game"
                do="set GameMenu enabled false;
                    add-to-viewport Dialog 200 yes='leave' no='set GameMenu enabled true; focus ExitGame'; focus No"/>
      </widget>
      <widget id="OptionsPage" class="card" visibility="collapsed">
        <label class="title" text="Options"/>
        <button id="Brighter" text="Brighter" do="let dirty true"/>
        <button id="Apply" text="Apply" do="let dirty false"/>
        <button id="Done" text="Back"
                do="if dirty = true: set GameMenu enabled false;
                      add-to-viewport Dialog 200 yes='let dirty false; set GameMenu enabled true; focus Done'
                                                 no='set GameMenu enabled true; focus Apply'; focus No;
                    else: let page main; set OptionsPage visibility collapsed; set MainPage visibility visible; focus ToOptions"/>
      </widget>
    </activatable>

    <activatable id="Dialog" class="shade" visibility="visible" focusable="true">
      <on id="dialogEscape" event="KeyDown" key="Escape" do="answer no; stop"/>
      <widget class="card" style="background-color: #a23b52">
        <label class="title" text="Are you sure?"/>
        <button id="Yes" text="Yes" do="answer yes"/>
        <button id="No" text="No" do="answer no"/>
      </widget>
    </activatable>
  </screens>
</layout>
