/* The window's entry point. */
#pragma once

/* Opens the window on `leafmost [--theme FILE] [--input-ini FILE] [FILE [SCENARIO]]`. */
int lm_ui_main(int argc, char **argv);
