/* A request's time with the workers, during which its connection is suspended. */
#ifndef ODDWORD_SERVER_HTTP_JOB_H
#define ODDWORD_SERVER_HTTP_JOB_H

#include "server/http/client.h"

/* The pool that runs the jobs. NULL when memory or threads run out. */
worker_pool *job_start_pool(const app_settings *settings);

/* Runs the request's route on the calling thread. */
api_reply job_answer(http_client *client);

/* The rest is for the client's I/O thread. */

/* Queues the request and suspends its connection. False when its lane is full. */
bool job_submit(http_client *client);

/* Sees to it that the jobs submitted since the last call get to run. */
void job_start_new(client_group *group);

/* Finishes the waiting jobs that are out of time or whose client has left; running ones stop by
 * themselves. Returns when it is due again. */
uint64_t job_expire(client_group *group, uint64_t now);

/* Resumes the connections whose jobs have ended. A job that found no room in the lane that it had
 * to move to has no reply. */
void job_resume_finished(client_group *group);

#endif
