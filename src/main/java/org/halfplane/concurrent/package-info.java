/** Sharing work among the cores, reporting its progress, and caching its results. */
@NullMarked
package org.halfplane.concurrent;

import org.jspecify.annotations.NullMarked;
