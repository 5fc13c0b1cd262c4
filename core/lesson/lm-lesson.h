/* A lesson: pages of text, commands and questions about a layout. Its answers come from the engine. */
#pragma once

#include "base/lm-arena.h"
#include "base/lm-diagnostics.h"
#include "document/lm-document.h"

typedef enum {
    LM_PANE_CANVAS,
    LM_PANE_SOURCE,
    LM_PANE_TREE,
    LM_PANE_ELEMENTS,
    LM_PANE_CONFIG,
    LM_PANE_BINDINGS,
    LM_PANE_QUEUE,
    LM_PANE_PATH,
    LM_PANE_TRACE,
    LM_PANE_GAME,
    LM_N_PANES,
} LmPane;

/* Indexed by LmPane, and ending in NULL. */
extern const char *const lm_pane_names[];

/* A piece of a layout or scenario, and where in the lesson it starts. The text is NULL if none is given. */
typedef struct {
    const char *text;
    LmPlace place;
} LmExcerpt;

typedef struct {
    const char *file;
    bool is_file; /* otherwise it is written in the lesson, and `file` is only a name to show */
    GBytes *bytes;
    LmDocument *document;
} LmLessonLayout;

typedef struct {
    LmExcerpt commands;
    LmExcerpt stop_at; /* a handler, binding or event */
    LmIndex first;     /* set by lm_lesson_run(): its first step */
    LmIndex stop;      /* set by lm_lesson_run(): the step to pause at, or LM_NONE for the end */
} LmLessonScript;

typedef struct {
    LmExcerpt value;   /* set by lm_lesson_run(): spelled as the engine spells it */
    const char *label; /* or NULL */
} LmChoice;

/* A question asks for a fact's value, or else for the handler that runs next after another. */
typedef struct {
    const char *prompt; /* NULL on a page with no question */
    LmPlace place;
    LmExcerpt fact, after;
    GArray *choices;  /* LmChoice */
    LmIndex right;    /* set by lm_lesson_run() */
    bool is_sequence; /* set by lm_lesson_run(): a value lists things in the order in which they run */
} LmLessonQuestion;

typedef struct {
    LmExcerpt goal; /* the scenario that the fixed layout passes; its text is NULL on other pages */
    const char *hint;
    LmExcerpt find; /* the solution: this part of the layout is replaced with `replacement` */
    const char *replacement;
} LmFix;

/* Each page starts from its layout as loaded. Prose has a blank line between paragraphs, and may be NULL. */
typedef struct {
    const char *title, *text, *explanation;
    LmPlace place;
    const LmLessonLayout *layout;
    LmIndex look;  /* an LmPane, or LM_NONE */
    guint covered; /* a bit for each LmPane that would give the answer away */
    LmLessonScript setup, run;
    LmExcerpt check; /* goes on after `run`, and the learner never sees it */
    LmLessonQuestion question;
    LmFix fix;
} LmLessonPage;

typedef struct {
    const char *file, *title, *summary;
    GArray *pages;      /* LmLessonPage */
    GPtrArray *layouts; /* LmLessonLayout */
    LmArena *arena;
} LmLesson;

/* A page keeps its covered panes as bits. */
G_STATIC_ASSERT(LM_N_PANES <= 32);

enum {
    LM_MAX_PAGES = 200,
    LM_MAX_CHOICES = 12,
};

/* A built-in lesson's prose is translated. NULL after an error. */
LmLesson *lm_lesson_read(const char *file, GBytes *bytes, bool is_built_in, LmDiagnostics *diagnostics);
/* Runs every page, and fills in what is marked "set by lm_lesson_run()". False after an error. */
bool lm_lesson_run(LmLesson *lesson, LmDiagnostics *diagnostics);
void lm_lesson_free(LmLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmLesson, lm_lesson_free)

bool lm_is_lesson_file(const char *file);

static inline LmLessonPage *lm_lesson_page(const LmLesson *lesson, guint page)
{
    return &g_array_index(lesson->pages, LmLessonPage, page);
}

static inline LmChoice *lm_lesson_choice(const LmLessonQuestion *question, guint choice)
{
    return &g_array_index(question->choices, LmChoice, choice);
}

/* The page's `setup`, and its `run` too if `revealed`. The page's stops are steps of this scenario. */
char *lm_lesson_scenario(const LmLessonPage *page, bool revealed);
/* Prose as Pango markup, in which what stood between backticks is bold. */
char *lm_lesson_markup(const char *prose);

/* The page's layout with its solution applied. NULL if there is no solution, or the text to replace is
 * missing. */
GBytes *lm_lesson_solve(const LmLessonPage *page);
/* Whether the document passes the page's goal. If not, `faults` says why. */
bool lm_lesson_is_fixed(const LmLessonPage *page, LmDocument *document, LmDiagnostics *faults);
