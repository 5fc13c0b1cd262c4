#include "ui/session/lm-load-request.h"

static GBytes *ref_bytes(GBytes *bytes)
{
    return bytes ? g_bytes_ref(bytes) : NULL;
}

LmInputsOrigin lm_inputs_origin_copy(const LmInputsOrigin *origin)
{
    return (LmInputsOrigin){g_strdup(origin->file), ref_bytes(origin->on_disk), ref_bytes(origin->written),
                            origin->is_unsaved};
}

void lm_inputs_origin_clear(LmInputsOrigin *origin)
{
    g_free((char *)origin->file);
    g_bytes_unref(origin->on_disk);
    g_bytes_unref(origin->written);
    *origin = (LmInputsOrigin){0};
}

LmLoadRequest lm_load_request_copy(const LmLoadRequest *request)
{
    LmLoadRequest copy = *request;

    copy.file = g_strdup(request->file);
    copy.bytes = ref_bytes(request->bytes);
    copy.companion = ref_bytes(request->companion);
    copy.options = lm_load_options_copy(&request->options);
    copy.scenario_file = g_strdup(request->scenario_file);
    copy.scenario = g_strdup(request->scenario);
    copy.origin = lm_inputs_origin_copy(&request->origin);
    copy.unsaved_text = g_strdup(request->unsaved_text);
    return copy;
}

void lm_load_request_clear(LmLoadRequest *request)
{
    g_free((char *)request->file);
    g_bytes_unref(request->bytes);
    g_bytes_unref(request->companion);
    lm_load_options_clear(&request->options);
    g_free((char *)request->scenario_file);
    g_free((char *)request->scenario);
    lm_inputs_origin_clear(&request->origin);
    g_free((char *)request->unsaved_text);
    *request = (LmLoadRequest){0};
}
