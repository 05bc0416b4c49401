/* A request's time with the workers, during which its connection is suspended. */
#ifndef ODDWORD_SERVER_JOB_H
#define ODDWORD_SERVER_JOB_H

#include "server/client.h"

/* The pool that runs a lane's jobs. NULL when memory or threads run out. */
worker_pool *job_start_lane(api_lane lane, const app_settings *settings);

/* Runs the request's route on the calling thread. */
api_reply job_answer(http_client *client);

/* The rest is for the client's I/O thread. */

/* Queues the request and suspends its connection. False when the lane is full. */
bool job_submit(http_client *client);

/* The job's deadline, or the service's cutoff if that comes first. */
uint64_t job_end(const http_client *client);

/* Finishes a job that is past its end and still queued. One that is running stops by itself. */
void job_expire(http_client *client);

/* Resumes the connections whose replies are ready. */
void job_resume_finished(io_loop *loop);

#endif
