- name: Make the folder
  ansible.windows.win_file:
    path: "{{ gpuready_folder }}"
    state: directory

- name: Install the program
  when: gpuready_package | length > 0
  block:
    - name: Copy the package
      ansible.windows.win_copy:
        src: "{{ gpuready_package }}"
        dest: '{{ gpuready_folder }}\GPUReady.msi'

    # The module reads the product code from the file, so each build is installed once.
    - name: Install the package
      ansible.windows.win_package:
        path: '{{ gpuready_folder }}\GPUReady.msi'
      register: gpuready_msi
      until: gpuready_msi.rc | default(0) != 1618
      retries: "{{ gpuready_retries }}"
      delay: "{{ gpuready_delay }}"
      when: not ansible_check_mode

- name: Copy the answer file and what it needs
  ansible.windows.win_copy:
    src: "{{ item }}"
    dest: '{{ gpuready_folder }}\{{ "answers.json" if item == gpuready_answers else item | basename }}'
  loop: "{{ [gpuready_answers] + gpuready_files }}"

# An index's address can hold a password. The two ids are those of SYSTEM and Administrators.
- name: Let only administrators read them
  ansible.windows.win_command:
    argv:
      - icacls
      - '{{ gpuready_folder }}\{{ "answers.json" if item == gpuready_answers else item | basename }}'
      - /inheritance:r
      - /grant:r
      - "*S-1-5-18:F"
      - "*S-1-5-32-544:F"
  loop: "{{ [gpuready_answers] + gpuready_files }}"
  changed_when: false

- name: Allow three restarts
  ansible.builtin.set_fact:
    gpuready_restarts_left: 3

- name: Install, and restart as needed
  ansible.builtin.include_tasks: windows_run.yml
  when: not ansible_check_mode

- name: Find the result
  ansible.windows.win_find:
    paths: "{{ gpuready_result_dir }}"
    patterns: "*.json"
  register: gpuready_found
