#include "api/stop.h"

#include "api/problem.h"

api_reply api_stopped_reply(api_stop_reason reason) {
    switch (reason) {
    case API_STOP_DEADLINE:
        return api_error_reply(PROBLEM_TIMEOUT,
                               "No answer was found within the time limit, waiting included. Ask "
                               "for less (known letters help most), or have the operator raise "
                               "the solve timeout.");
    case API_STOP_SHUTDOWN:
        return api_error_reply(PROBLEM_SHUTTING_DOWN,
                               "This replica is shutting down. Retry, on another if there is one.");
    case API_STOP_CLIENT_LEFT:
        return api_error_reply(PROBLEM_BAD_REQUEST,
                               "The work was stopped because the client closed its side of the "
                               "connection. Keep it open until the reply arrives.");
    case API_STOP_NONE:
    case API_STOP_SLICE_OVER:
        break;
    }
    return (api_reply){0};
}
