/** Sharing work among the cores, reporting its progress, and caching its results. */
@org.jspecify.annotations.NullMarked
package org.halfplane.concurrent;
