/* The window's entry point. */
#pragma once

/* Opens the window on `leafmost [OPTION…] [FILE [SCENARIO]]`. */
int lm_ui_main(int argc, char **argv);
