<?xml version="1.0" encoding="UTF-8"?>
<!-- A form that shows the queue swap. Click Clan and step through the Event Queue: the press queues four
     focus events, and the Change that Blur raises runs before the Focus that was already waiting. -->
<layout version="1" start="focus Name">
  <widget id="Page" style="justify-content: center; align-items: center; background-color: #dfe6f0; color: #1d2738; font-size: 36px">
    <widget id="Form" style="width: 960px; padding: 56px 64px; border-radius: 20px; background-color: #ffffff">
      <on id="formPress" event="PointerDown" phase="trickle"/>
      <on id="formChanged" event="Change"/>

      <label id="Title" text="Player profile" style="font-size: 64px; -unity-font-style: bold"/>

      <label id="NameCaption" text="Name" style="margin: 32px 0 8px; font-size: 30px; color: #55627a"/>
      <widget id="Name" text="Nightjar" focusable="true" style="height: 92px; padding: 0 24px; border-radius: 10px; border-width: 3px; border-color: #a9b6cc; background-color: #f4f7fb; -unity-text-align: middle-left">
        <on id="nameFocusOut" event="FocusOut"/>
        <on id="nameBlur" event="Blur" do="set Saved value true"/>
      </widget>

      <label id="ClanCaption" text="Clan" style="margin: 28px 0 8px; font-size: 30px; color: #55627a"/>
      <widget id="Clan" text="Dusk Patrol" focusable="true" style="height: 92px; padding: 0 24px; border-radius: 10px; border-width: 3px; border-color: #a9b6cc; background-color: #f4f7fb; -unity-text-align: middle-left">
        <on id="clanPress" event="PointerDown"/>
        <on id="clanFocusIn" event="FocusIn"/>
        <on id="clanFocus" event="Focus"/>
      </widget>

      <toggle id="Saved" text="Name saved" style="height: 84px; margin-top: 36px; padding: 0 24px; border-radius: 10px; background-color: #eaf0f8">
        <on id="savedChanged" event="Change"/>
      </toggle>
      <button id="Reset" text="Start again" do="set Saved value false; focus Name" style="height: 92px; margin-top: 36px; border-radius: 10px; background-color: #2f6fd0; color: #ffffff"/>
    </widget>
  </widget>
</layout>
