/* The handlers that the route table names; each lives in a file of its own. */
#ifndef ODDWORD_API_HANDLERS_H
#define ODDWORD_API_HANDLERS_H

#include "api/api.h"

bool handle_solve(api_call *call, const api_field *body);
bool handle_matches(api_call *call, const api_field *body);
bool handle_hint(api_call *call, const api_field *body);
bool handle_explain(api_call *call, const api_field *body);
bool handle_steps(api_call *call, const api_field *body);
bool handle_answer(api_call *call, const api_field *body);
bool handle_secret(api_call *call, const api_field *body);
bool handle_riddle(api_call *call, const api_field *body);

bool handle_freecell_statistics(api_call *call, const api_field *body);
bool handle_killer_word(api_call *call, const api_field *body);
bool handle_pseudominion(api_call *call, const api_field *body);
bool handle_grid_escape(api_call *call, const api_field *body);
bool handle_parcel_posts(api_call *call, const api_field *body);
bool handle_sheepwalking(api_call *call, const api_field *body);
bool handle_war_of_the_words(api_call *call, const api_field *body);

api_reply serve_dictionaries(const api_request *request);
api_reply serve_health(const api_request *request);
api_reply serve_metrics(const api_request *request);
api_reply serve_file(const api_request *request);

#endif
