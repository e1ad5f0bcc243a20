#include "forwarders.h"
