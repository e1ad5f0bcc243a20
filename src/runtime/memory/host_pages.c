/* Gets the pages of a large new vector from several threads. One thread takes longer over their faults than
 * the whole transfer needs. The advice changes no byte, so the vector may be set to zeros at the same time.
 */

#ifdef __linux__

enum {
  least_populated_bytes = 32 << 20, /* below this, malloc reuses memory that has its pages */
  huge_page_bytes = 2 << 20,
  advise_huge_pages = 14,
  advise_populating = 23 /* MADV_POPULATE_WRITE, which older systems refuse */
};

typedef struct Pages {
  Lock lock;
  char* next;
  char* end;
} Pages;

static void populate_pages(void* argument) {
  Pages* const pages = (Pages*)argument;
  for (int is_going = 1; is_going;) {
    acquire(&pages->lock);
    char* const start = pages->next;
    const size_t bytes = least((size_t)(pages->end - start), huge_page_bytes);
    pages->next += bytes;
    release(&pages->lock);
    is_going = bytes != 0 && madvise(start, bytes, advise_populating) == 0;
  }
}

static void fill_host_memory(const Buffer* buffer, void* host, size_t bytes, void (*fill)(void*),
                             void* argument) {
  Context* const context = buffer->context;
  if (bytes < least_populated_bytes || !staging_suits(context, 0)) {
    fill(argument);
    return;
  }
  Pages pages;
  init_lock(&pages.lock);
  pages.next = (char*)host + padding_to(huge_page_bytes, (size_t)host);
  pages.end = (char*)host + bytes - ((size_t)host + bytes) % huge_page_bytes;
  madvise(pages.next, (size_t)(pages.end - pages.next), advise_huge_pages);
  acquire(&context->staging_lock);
  Workers* const workers = &context->staging.workers;
  begin_job(workers, hire(workers, context->staging.chunks != NULL ? context->staging.threads - 1 : 0),
            populate_pages, &pages);
  fill(argument);
  end_job(workers);
  release(&context->staging_lock);
  free_lock(&pages.lock);
}

#else

static void fill_host_memory(const Buffer* buffer, void* host, size_t bytes, void (*fill)(void*),
                             void* argument) {
  (void)buffer;
  (void)host;
  (void)bytes;
  fill(argument);
}

#endif
