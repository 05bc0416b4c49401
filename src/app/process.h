/* Making the process safe from the state that it was started in. */
#ifndef ODDWORD_APP_PROCESS_H
#define ODDWORD_APP_PROCESS_H

/* Call it before anything is opened or written. Afterwards no file or socket can take the place of
 * a closed standard stream, and a write past the limit on a file's size is just an error. */
void process_prepare(void);

#endif
