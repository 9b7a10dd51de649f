export const handover = {
  heading: 'Put it in your course',
  notReady: 'Not ready yet. {cause}',
  fixField: 'Check the setting “{label}”.',
  download: 'Download {file}',
  downloadZip: 'Download the SCORM zip',
  downloadPage: 'Download the HTML file',
  downloaded: 'Look for {file} in your downloads.',
  scriptAddress: 'Address of tree-games.js',
  playAddress: 'Address of play.html',
  addressHelp: 'Left empty, the code works only in a page in the same folder as the file.',
  badAddress: 'Paste the address of the uploaded file. It starts with https://',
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
  fallback:
    'This game needs JavaScript. If it doesn’t appear, open this page in a web browser or tell your teacher.',
  formats: {
    scorm: {
      name: 'Graded activity',
      summary: 'A SCORM zip. The grade goes to the gradebook.',
    },
    file: {
      name: 'One file',
      summary: 'Opens in any browser, even offline. No grade.',
    },
    moodle: {
      name: 'Inside a page',
      summary: 'For Moodle or WordPress. No grade.',
    },
    html: {
      name: 'Plain HTML',
      summary: 'For a site whose code you edit. No grade.',
    },
    link: {
      name: 'Link or iframe',
      summary: 'For Canvas and sites that allow no scripts.',
    },
  },
  scormSteps: [
    'In your Moodle course, turn on Edit mode and choose “Add an activity or resource”, then “SCORM package”.',
    'Give it a name and drop in the zip as it is, without unpacking it.',
    'Keep the maximum grade at 100, and save. Each student’s best grade counts.',
  ],
  forgeable:
    'The grade is worked out in the student’s browser, so a determined student could forge it. Don’t use it for an exam.',
  fileSteps: [
    'In Moodle, choose “Add an activity or resource”, then “File”, and drop it in. It won’t run from a Folder.',
    'Or send it to your students, who open it with a double click.',
  ],
  editLater: 'To change the game later, drop this file on this page.',
  hostScript: 'Upload this file where students can reach it. One copy serves all your games.',
  hostInMoodle:
    'In Moodle, put it in a Folder that isn’t hidden, then right-click the file and copy its link.',
  hostPlayPage:
    'Upload this file to a website, or to Moodle as a File. One copy serves all your games.',
  hostContent: 'Your content is too long for a link, so upload this file to the same folder.',
  pasteInEditor:
    'In Moodle’s editor, paste the code under Tools › Source code. In WordPress, use a Custom HTML block.',
  pasteInHtml: 'Paste the code into your page where the game should appear.',
  shareLink: 'Share the link, or paste the code into your page’s HTML editor.',
} as const;
