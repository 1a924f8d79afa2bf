/** What Halfplane keeps in the user's own folder between runs. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io.prefs;
