/* Finding a request's reply: on its I/O thread, or on a worker while its connection is suspended.
 */
#ifndef ODDWORD_SERVER_HTTP_JOB_H
#define ODDWORD_SERVER_HTTP_JOB_H

#include "server/http/client.h"

/* The pool that runs the jobs. NULL when memory or threads run out. */
worker_pool *job_start_pool(const app_settings *settings);

/* The rest is for the client's I/O thread. */

/* Gives the request its reply, if that is cheaper than handing it to a worker. */
bool job_answer_here(http_client *client);

/* Queues the request and suspends its connection. False, with a refusal for its reply, when its
 * lane is full. */
bool job_submit(http_client *client);

/* Ends a pass over the connections: wakes the workers for all the jobs that it submitted. */
void job_end_pass(client_group *group);

/* Finishes the waiting jobs that are out of time or whose client has left; running ones stop by
 * themselves. Returns when it is due again. */
uint64_t job_expire(client_group *group, uint64_t now);

/* Resumes the connections whose jobs have ended. Each request then has its reply. */
void job_resume_finished(client_group *group);

#endif
