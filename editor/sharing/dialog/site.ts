// The editor that links point at. Someone who works on localhost can name a published one, which this browser remembers.
import { computed } from 'vue';
import { textPreference } from '../../state/preference.ts';
import { siteFrom } from '../reach.ts';
import { homeSite, pageAddress } from '../page-link.ts';

export const typedSite = textPreference('share-site');
export const usualSite = homeSite() ?? pageAddress();

/** Undefined while what has been typed is no address. */
export const site = computed(() => (typedSite.value.trim() ? siteFrom(typedSite.value) : usualSite));
