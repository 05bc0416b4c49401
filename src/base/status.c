#include <oddword/status.h>

const char *ow_status_text(ow_status status) {
    switch (status) {
    case OW_OK:
        return "success";
    case OW_INVALID:
        return "an argument is outside its limits";
    case OW_NO_MEMORY:
        return "out of memory";
    case OW_STOPPED:
        return "stopped on request";
    }
    return "unknown status";
}
