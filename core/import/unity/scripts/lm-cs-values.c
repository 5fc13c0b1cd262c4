#include "import/unity/scripts/lm-cs-values.h"

#include <math.h>

LmCsValue lm_cs_weaken(LmCsValue value)
{
    if (!lm_cs_is_reference(value))
        return value.kind == LM_CS_V_UNKNOWN ? value : LM_CS_UNKNOWN_VALUE;
    value.is_guess = true;
    return value;
}

LmCsValue lm_cs_through(LmCsValue source, LmCsValue value)
{
    return source.is_guess ? lm_cs_weaken(value) : value;
}

LmCsValue lm_cs_merge(LmCsValue older, LmCsValue newer)
{
    if (lm_cs_equal(older, newer) == LM_CS_YES)
        return newer;
    return lm_cs_weaken(lm_cs_is_reference(older) && !lm_cs_is_reference(newer) ? older : newer);
}

/* Unity's objects count as true unless they are null. */
LmCsTruth lm_cs_truth(LmCsValue value)
{
    if (!lm_cs_is_known(value) || value.kind == LM_CS_V_SYMBOL)
        return LM_CS_MAYBE;
    return value.kind == LM_CS_V_NULL || (value.kind == LM_CS_V_BOOL && value.number == 0) ? LM_CS_NO
                                                                                           : LM_CS_YES;
}

LmCsValue lm_cs_from_truth(LmCsTruth truth)
{
    return truth == LM_CS_MAYBE ? LM_CS_UNKNOWN_VALUE : LM_CS_BOOL(truth == LM_CS_YES);
}

LmCsTruth lm_cs_equal(LmCsValue a, LmCsValue b)
{
    if (!lm_cs_is_known(a) || !lm_cs_is_known(b))
        return LM_CS_MAYBE;
    if (a.kind != b.kind)
        return a.kind == LM_CS_V_NULL || b.kind == LM_CS_V_NULL || lm_cs_is_reference(a) ? LM_CS_NO
                                                                                         : LM_CS_MAYBE;
    bool is_equal = true;
    if (lm_cs_is_reference(a))
        is_equal = a.pointer == b.pointer;
    else if (a.kind == LM_CS_V_BOOL || a.kind == LM_CS_V_NUMBER)
        is_equal = a.number == b.number;
    else if (a.kind != LM_CS_V_NULL)
        is_equal = g_str_equal(a.text, b.text);
    return is_equal ? LM_CS_YES : LM_CS_NO;
}

char *lm_cs_to_string(LmCsValue value)
{
    switch (value.kind) {
    case LM_CS_V_STRING:
        return g_strdup(value.text);
    case LM_CS_V_SYMBOL:
        return isnan(value.number) ? NULL : g_strdup(value.text);
    case LM_CS_V_NUMBER:
        /* Fractions are written by the player's locale. */
        return value.number == floor(value.number) && fabs(value.number) < G_MAXINT32
                   ? g_strdup_printf("%d", (int)value.number)
                   : NULL;
    default:
        return NULL;
    }
}
