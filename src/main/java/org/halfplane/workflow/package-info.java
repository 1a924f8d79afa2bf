/** The user's verbs, on one immutable workspace. */
@NullMarked
package org.halfplane.workflow;

import org.jspecify.annotations.NullMarked;
