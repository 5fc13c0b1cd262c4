lessons_resources = gnome.compile_resources('lessons-resources', 'lessons.gresource.xml', c_name: 'lm_lessons')
app_resources += lessons_resources

# Copies for a teacher to start from.
install_subdir('.', install_dir: get_option('datadir') / 'leafmost' / 'lessons', strip_directory: true,
  exclude_files: ['meson.build', 'lessons.gresource.xml'])
