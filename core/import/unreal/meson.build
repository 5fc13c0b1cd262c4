core_sources += files(
  'lm-unreal-actions.c',
  'lm-unreal-dump.c',
  'lm-unreal-ini.c',
  'lm-unreal-lines.c',
  'lm-unreal-log.c',
  'lm-unreal-notes.c',
  'lm-unreal.c',
)
