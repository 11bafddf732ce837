/* Jobs in the order that they are to be taken. A queue of zeros is empty. */
#ifndef SERVER_QUEUE_H
#define SERVER_QUEUE_H

#include "base/common.h"

/* Part of its owner's struct, so queueing allocates nothing. */
struct job {
    void (*run)(struct job *job);
    struct job *next;
    uint64_t rank; /* for queue_insert */
};

struct queue {
    struct job *first, *last;
    size_t length;
};

static inline void queue_append(struct queue *queue, struct job *job) {
    job->next = NULL;
    *(queue->last ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    queue->length++;
}

/* Puts the job behind all whose rank is no higher. */
static inline void queue_insert(struct queue *queue, struct job *job) {
    if (!queue->last || queue->last->rank <= job->rank) {
        queue_append(queue, job);
        return;
    }
    struct job **link = &queue->first;
    while ((*link)->rank <= job->rank) link = &(*link)->next;
    job->next = *link;
    *link = job;
    queue->length++;
}

/* False if the job is not in the queue, and then it is not touched. */
static inline bool queue_remove(struct queue *queue, const struct job *job) {
    for (struct job **link = &queue->first, *before = NULL; *link; before = *link, link = &before->next) {
        if (*link != job) continue;
        *link = job->next;
        if (queue->last == job) queue->last = before;
        queue->length--;
        return true;
    }
    return false;
}

/* NULL if it is empty. */
static inline struct job *queue_take(struct queue *queue) {
    struct job *job = queue->first;
    queue_remove(queue, job);
    return job;
}

#endif
