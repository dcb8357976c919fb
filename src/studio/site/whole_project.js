// The ways to replace the whole project.
import {post, refusal, Refusal} from '../page/api.js';
import {app, showProject, spriteLink} from '../page/app.js';
import {pickFiles, toast} from '../page/controls.js';
import {inTurn} from '../page/edits.js';

/**
 * @param {'sample' | 'open' | 'clear'} route
 * @param {import('../page/api.js').Query} next What to show afterwards.
 * @param {File} [file]
 */
const replaceProject = (route, next, file) =>
  inTurn(async () => {
    const project = await post(route, {name: file?.name}, file).catch(refusal);
    if (project instanceof Refusal) return toast(project.diagnostic, 'Not opened');
    history.pushState(null, '', spriteLink({search: undefined, kind: undefined, ...next}));
    showProject(project);
  });

/** @param {string} question */
const mayReplace = (question) =>
  !app.project.counts.sprites || confirm(`${question} What you have not downloaded will be lost.`);

export const openSample = () => replaceProject('sample', {key: 'pip', mode: 'sheet'});

export const startAgain = () => mayReplace('Remove every sheet and mend?') && replaceProject('clear', {});

export const openArchive = () =>
  pickFiles(([file]) => mayReplace(`Replace this project with ${file.name}?`) && replaceProject('open', {}, file), {
    accept: '.zip',
  });
