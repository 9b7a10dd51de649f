export const handover = {
  heading: 'Put it in your course',
  notReady: 'Not ready yet. {cause}',
  fixField: 'Check the setting “{label}”.',
  where: 'Where will students play?',
  places: {
    moodle: {
      name: 'Moodle',
      summary: 'Graded, or for practice',
    },
    lms: {
      name: 'Another platform',
      summary: 'Canvas, Blackboard…',
    },
    site: {
      name: 'A website or blog',
      summary: 'WordPress, or your own',
    },
    offline: {
      name: 'On their own devices',
      summary: 'A file that works offline',
    },
  },
  whetherGraded: 'Does it count for a grade?',
  grading: {
    graded: {
      name: 'Yes, in the gradebook',
    },
    ungraded: {
      name: 'No, it is practice',
    },
  },
  noGradebook: 'There is no gradebook there, so only the student sees the result.',
  how: 'How should it appear?',
  formats: {
    scorm: {
      name: 'As an activity of its own',
      summary: 'The simplest: you upload one SCORM zip.',
    },
    scormInPage: {
      name: 'Inside a page, with its grade',
      summary: 'The same activity, shown among your text.',
    },
    h5p: {
      name: 'With H5P',
      summary: 'A manager must install its content type first, once for the whole site.',
    },
    file: {
      name: 'On a page of its own',
      summary: 'You upload one file.',
    },
    moodle: {
      name: 'Inside a page',
      summary: 'You paste a code in the page’s editor.',
    },
    html: {
      name: 'In my own HTML',
      summary: 'For a site whose code you edit.',
    },
    link: {
      name: 'As a link or in a frame',
      summary: 'For pages that allow no scripts. You need a website to hold one file.',
    },
  },
  download: 'Download {file}',
  downloadZip: 'Download the SCORM zip',
  downloadPage: 'Download the HTML file',
  downloaded: 'Look for {file} in your downloads.',
  outdated: 'The {file} that you downloaded is out of date. Download it again.',
  code: {
    label: 'Code to paste',
    copy: 'Copy the code',
  },
  link: {
    label: 'Link to share',
    copy: 'Copy the link',
  },
  cutShort: 'Only its start is shown. The button copies all of it.',
  copied: 'Copied.',
  copyYourself: 'It is selected: copy it with Ctrl+C or ⌘C.',
  copyOutdated: 'What you copied is out of date. Copy it again.',
  addressOf: 'Address of {file}',
  activityLink: 'Link of the SCORM activity',
  besidePage: 'Left empty, the code works only in a page in the same folder as the file.',
  besideScript: 'Leave it empty if it is in the same folder as tree-games.js.',
  addresses: {
    needed: 'This needs the web address of the {file} that you uploaded.',
    notOnTheWeb: 'Paste the address of the uploaded file. It starts with https://',
    otherFile: 'This isn’t the file’s own address, which ends in {file}.',
    shareLink:
      'This is a share link: {site} shows files but doesn’t run them. Upload {file} to a website, and paste the address that it has there.',
    moodleLink:
      'This is a Moodle page, which can’t pass settings on to play.html. Choose Moodle above for the ways that work there.',
    moodlePage:
      'This is a Moodle page, not the file. Put the file in a Folder, then right-click it there and copy its link.',
    moodleFolder:
      'Moodle doesn’t run a page from a Folder. Choose Moodle above for the ways that work there.',
    moodleDraft:
      'This is Moodle’s draft of the file, which only you can open. Save, then copy the file’s link again.',
    activityNeeded: 'It ends like this: /mod/scorm/view.php?id=42',
    notAnActivity:
      'This isn’t the link of a SCORM activity, which ends like this: /mod/scorm/view.php?id=42',
  },
  goodToKnow: 'Good to know',
  editLater: 'To change the game later, drop the downloaded file on this page.',
  pasteBack:
    'To change the game later, paste its code or link anywhere on this page. Only what you edit changes.',
  replacesOpened: 'It replaces the code that I opened, so students keep their progress',
  onlyPoints:
    'This code only points to an activity in Moodle. To change the game, open its zip here.',
  forgeable:
    'The grade is worked out in the student’s browser, so a determined student could forge it. Don’t use it for an exam.',
  scormSteps: [
    'In your Moodle course, turn on Edit mode and choose “Add an activity or resource”, then “SCORM package”.',
    'Give it a name and drop in the zip as it is, without unpacking it.',
    'Keep the maximum grade at 100, and save. Each student’s best grade counts.',
  ],
  scormStepsElsewhere: [
    'In your course, add a SCORM package, and upload the zip as it is. Its version is SCORM 1.2.',
    'Grade it out of 100, then try it with a student’s account.',
  ],
  scormFacts: [
    'To replace the zip in the activity’s settings, delete the old one there first. Students keep their results.',
    'If you use completion conditions, tick “Passed”. “Completed” alone is never met.',
    'Moodle’s Preview button gives no grade. Use Enter to try the grading.',
  ],
  copyActivityLink: 'On the course page, right-click the new activity and copy its link.',
  limitsInPage: 'Limits inside a page',
  scormInPageFacts: [
    'Viewing the page opens an attempt, even if the student doesn’t play.',
    'After a pass, the page shows the game for review, and the grade no longer changes.',
    'Students must be able to open the activity, so don’t hide it.',
    'In a copied or restored course, the page still points at the old activity. Make the code again there.',
  ],
  fileInMoodle:
    'In Moodle, choose “Add an activity or resource”, then “File”, and drop it in. It won’t run from a Folder.',
  fileElsewhere:
    'Send it to your students, or add it to the course as a file. They download it and open it in a browser.',
  hostScript: 'Upload this file where students can reach it. One copy serves all your games.',
  hostInMoodle:
    'Put this file in a Folder of your course that isn’t hidden, then right-click it there and copy its link. One copy serves all your games.',
  hostPlayPage: 'Upload this file to a website. One copy serves all your games.',
  hostContent: 'Your content is too long for a link, so upload this file to the same folder.',
  hostPictures:
    'Your pictures are too large for a page’s code, so upload the list as this file too.',
  pasteInMoodle:
    'In the editor of a Page, or of a Text and media area, paste the code under Tools › Source code.',
  pasteInWordPress:
    'Paste the code in your editor’s HTML view. In WordPress, use a Custom HTML block; not every role may add its script.',
  pasteInHtml: 'Paste the code into your page where the game should appear.',
  shareLink: 'Share the link, or paste the code into your page’s HTML editor.',
  fallback:
    '{title}. This game needs JavaScript. If it doesn’t appear, open this page in an up-to-date web browser or tell your teacher.',
  cannotStart:
    'The game couldn’t start. It needs JavaScript and a browser from 2023 or later. Reload the page, update your browser or use another, or tell your teacher.',
} as const;
